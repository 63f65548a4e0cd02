package dev.emberfen.game.client.render.mesh;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.Rotation;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * A transform (position, rotation and scale), mutable so that drawing makes no garbage. Each call applies in the local
 * space of the calls before it.
 */
public final class Affine {
    private final float[] m = new float[12];

    public Affine() {
        at(0, 0, 0);
    }

    /** Starts afresh at a point. */
    public Affine at(float x, float y, float z) {
        Arrays.fill(m, 0);
        m[0] = 1;
        m[5] = 1;
        m[10] = 1;
        m[3] = x;
        m[7] = y;
        m[11] = z;
        return this;
    }

    /** Lays its x axis along one vector and its z axis along another. Call it straight after {@link #at}. */
    public Affine spanning(float xx, float xy, float xz, float zx, float zy, float zz) {
        m[0] = xx;
        m[4] = xy;
        m[8] = xz;
        m[2] = zx;
        m[6] = zy;
        m[10] = zz;
        return this;
    }

    public Affine set(Affine other) {
        System.arraycopy(other.m, 0, m, 0, m.length);
        return this;
    }

    public Affine move(float x, float y, float z) {
        for (int row = 0; row < 12; row += 4) {
            m[row + 3] += m[row] * x + m[row + 1] * y + m[row + 2] * z;
        }
        return this;
    }

    public Affine scale(float x, float y, float z) {
        for (int row = 0; row < 12; row += 4) {
            m[row] *= x;
            m[row + 1] *= y;
            m[row + 2] *= z;
        }
        return this;
    }

    public Affine scale(float size) {
        return scale(size, size, size);
    }

    /** About x: a positive angle tips the top toward +z, which is a model's front. */
    public Affine pitch(float angle) {
        return turn(1, 2, angle);
    }

    public Affine yaw(float angle) {
        return turn(2, 0, angle);
    }

    public Affine roll(float angle) {
        return turn(0, 1, angle);
    }

    /** Slants it, so that its top moves this far for each unit of height and its foot stays. */
    public Affine lean(float x, float z) {
        for (int row = 0; row < 12; row += 4) {
            m[row + 1] += m[row] * x + m[row + 2] * z;
        }
        return this;
    }

    /** Turns its z axis to point along a vector. */
    public Affine along(float x, float y, float z) {
        return yaw(FastMath.atan2(x, z)).pitch(-FastMath.atan2(y, FastMath.sqrt(x * x + z * z)));
    }

    /** Turns about a pivot: yaw, then pitch, then roll. */
    public Affine bend(Vec3 pivot, float pitch, float yaw, float roll) {
        return move(pivot.x(), pivot.y(), pivot.z())
                .yaw(yaw)
                .pitch(pitch)
                .roll(roll)
                .move(-pivot.x(), -pivot.y(), -pivot.z());
    }

    public Affine rotate(Rotation q) {
        for (int row = 0; row < 12; row += 4) {
            float a = m[row];
            float b = m[row + 1];
            float c = m[row + 2];
            // A row is turned by the inverse rotation.
            float tx = 2 * (q.z() * b - q.y() * c);
            float ty = 2 * (q.x() * c - q.z() * a);
            float tz = 2 * (q.y() * a - q.x() * b);
            m[row] = a + q.w() * tx + q.z() * ty - q.y() * tz;
            m[row + 1] = b + q.w() * ty + q.x() * tz - q.z() * tx;
            m[row + 2] = c + q.w() * tz + q.y() * tx - q.x() * ty;
        }
        return this;
    }

    private Affine turn(int from, int to, float angle) {
        if (angle != 0) {
            float cos = FastMath.cos(angle);
            float sin = FastMath.sin(angle);
            for (int row = 0; row < 12; row += 4) {
                float a = m[row + from];
                float b = m[row + to];
                m[row + from] = a * cos + b * sin;
                m[row + to] = b * cos - a * sin;
            }
        }
        return this;
    }

    public Vector3f point(float x, float y, float z, Vector3f into) {
        return into.set(
                m[0] * x + m[1] * y + m[2] * z + m[3],
                m[4] * x + m[5] * y + m[6] * z + m[7],
                m[8] * x + m[9] * y + m[10] * z + m[11]);
    }

    public Vector3f point(Vector3f local) {
        return point(local.x, local.y, local.z, new Vector3f());
    }

    /** Writes one of the matrix's three rows. */
    public void putRow(int row, FloatBuffer into) {
        into.put(m, row * 4, 4);
    }
}
