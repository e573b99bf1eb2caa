package spar;

/** An outcome other than an answer. No {@code catch (Exception e)} in a solution swallows it. */
final class Refusal extends Error {
    private static final long serialVersionUID = 1;

    final char kind;
    final transient Message message;

    Refusal(char kind, Message message) {
        this.kind = kind;
        this.message = message;
    }
}
