package dev.emberfen.game.platform;

/** Thrown when the computer lacks something that the game needs. The message is for the user. */
public final class MachineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MachineException(String message) {
        super(message);
    }

    public MachineException(String message, Throwable cause) {
        super(message, cause);
    }
}
