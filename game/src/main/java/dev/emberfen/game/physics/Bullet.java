package dev.emberfen.game.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.util.NativeLibrary;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.platform.Natives;

/** Loads Bullet's native library, once. */
final class Bullet {
    private Bullet() {}

    static synchronized void load() {
        try {
            NativeLibrary.countThreads();
        } catch (UnsatisfiedLinkError notYetLoaded) {
            Natives.loadBullet(Home.ofUser());
            NativeLibrary.setStartupMessageEnabled(false);
            // The library looks Java's classes up when its first space is made. A second thread that came in
            // meanwhile would read every vector as nothing, and have a world with no gravity.
            new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT).destroy();
        }
    }
}
