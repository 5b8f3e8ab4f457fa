package org.lobesmith.app.io.model.assimp;

/** Ends the child process's work, with a reason for the user. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason);
    }
}
