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

    private final Map<Collider, CollisionShape> shapes = new HashMap<>();

    CollisionShape of(Collider collider) {
        return shapes.computeIfAbsent(collider, ShapeCache::create);
    }

    private static CollisionShape create(Collider collider) {
        return switch (collider.kind()) {
            case CAPSULE -> {
                Collider.Capsule capsule = (Collider.Capsule) collider;
                yield new CapsuleCollisionShape(capsule.width() / 2, Math.max(0, capsule.height() - capsule.width()));
            }
            case BALL -> new SphereCollisionShape(((Collider.Ball) collider).width() / 2);
            case BOX -> {
                Collider.Box box = (Collider.Box) collider;
                yield withMargin(new BoxCollisionShape(box.width() / 2, box.height() / 2, box.depth() / 2));
            }
            case CYLINDER -> {
                Collider.Cylinder cylinder = (Collider.Cylinder) collider;
                yield withMargin(new CylinderCollisionShape(cylinder.width() / 2, cylinder.height(), UP_AXIS));
            }
            case WEDGE -> withMargin(hull((Collider.Wedge) collider));
        };
    }

    private static CollisionShape hull(Collider.Wedge wedge) {
        // A hull's margin lies outside its points.
        float side = 0.5f - MARGIN;
        float rise = wedge.height() / 2 - MARGIN;
        return new HullCollisionShape(
                -side, -rise, -side, side, -rise, -side, -side, -rise, side, side, -rise, side, -side, rise, side, side,
                rise, side);
    }

    private static CollisionShape withMargin(CollisionShape shape) {
        shape.setMargin(MARGIN);
        return shape;
    }
}
