package dev.emberfen.game.sim.physics;

import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import java.util.HashMap;
import java.util.Map;

/** Bullet's shapes, made once for each collider and shared by every body and space. */
final class ShapeCache {
    private static final float MARGIN = 0.02f;
    private static final int UP_AXIS = 1;

    private final Map<Collider, CollisionShape> made = new HashMap<>();

    CollisionShape of(Collider collider) {
        return made.computeIfAbsent(collider, ShapeCache::make);
    }

    private static CollisionShape make(Collider collider) {
        if (collider instanceof Collider.Capsule capsule) {
            return new CapsuleCollisionShape(capsule.width() / 2, Math.max(0, capsule.height() - capsule.width()));
        }
        if (collider instanceof Collider.Ball ball) {
            return new SphereCollisionShape(ball.width() / 2);
        }
        CollisionShape shape;
        if (collider instanceof Collider.Box box) {
            shape = new BoxCollisionShape(box.width() / 2, box.height() / 2, box.depth() / 2);
        } else if (collider instanceof Collider.Cylinder cylinder) {
            shape = new CylinderCollisionShape(cylinder.width() / 2, cylinder.height(), UP_AXIS);
        } else {
            // A hull's margin lies outside its points.
            float side = 0.5f - MARGIN;
            float rise = ((Collider.Wedge) collider).height() / 2 - MARGIN;
            shape = new HullCollisionShape(
                    -side, -rise, -side, side, -rise, -side, -side, -rise, side, side, -rise, side, -side, rise, side,
                    side, rise, side);
        }
        shape.setMargin(MARGIN);
        return shape;
    }
}
