package dev.emberfen.game.sim.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import dev.emberfen.game.platform.Natives;
import dev.emberfen.game.platform.UserHome;

/** Loads Bullet's native library, once. */
final class BulletLoader {
    private BulletLoader() {}

    static synchronized void load() {
        try {
            NativeLibrary.countThreads();
        } catch (UnsatisfiedLinkError notYetLoaded) {
            Natives.loadBullet(UserHome.ofUser());
            NativeLibrary.setStartupMessageEnabled(false);
            // It logs each body that is made, and bodies are made anew at every keyframe.
            PhysicsRigidBody.logger2.setLevel(java.util.logging.Level.WARNING);
            // The native library looks up its Java classes when the first space is made. A second thread that came in
            // meanwhile would read every vector as zero, and get a world with no gravity.
            new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT).destroy();
        }
    }
}
