package spar.supplied;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What a generator is given. It records its choices, and can replay edited ones, which is how a
 * generated input shrinks and still comes from the generator.
 */
public final class Rng {
    /** An input that takes more choices than this is not shrunk. */
    private static final int MOST_RECORDED = 20_000;

    /** A replay goes on with zeros, and then at random, so that a loop for a new value ends. */
    private static final int SPARE_ZEROS = 100;

    private final List<?> replay;
    private final List<Number> choices = new ArrayList<>();
    private long state;
    private long count;

    public Rng(long seed, List<?> replay) {
        this.replay = replay;
        state = seed;
    }

    /** An integer from low to high, both included. */
    public int integer(int low, int high) {
        return (int) integer((long) low, high);
    }

    /** An integer from low to high, both included. */
    public long integer(long low, long high) {
        if (low > high) {
            throw new IllegalArgumentException(
                    "rng.integer(" + low + ", " + high + ") has nothing to choose from");
        }
        // The span and the choice are unsigned.
        long span = high - low;
        long choice;
        if (replay != null && count < replay.size() + SPARE_ZEROS) {
            choice = count < replay.size() ? ((Number) replay.get((int) count)).longValue() : 0;
            choice = Long.compareUnsigned(choice, span) < 0 ? choice : span;
        } else {
            choice = span == -1 ? next() : highProduct(next(), span + 1);
        }
        if (count++ < MOST_RECORDED) {
            choices.add(choice < 0 ? new BigInteger(Long.toUnsignedString(choice)) : choice);
        }
        return low + choice;
    }

    public <T> T choice(List<T> items) {
        return items.get(integer(0, items.size() - 1));
    }

    public char choice(String letters) {
        return letters.charAt(integer(0, letters.length() - 1));
    }

    public void shuffle(List<?> items) {
        for (int index = 1; index < items.size(); index++) {
            Collections.swap(items, index, index - integer(0, index));
        }
    }

    /** The choices so far, or null where there were too many. */
    public List<Number> recorded() {
        return count <= MOST_RECORDED ? choices : null;
    }

    /** SplitMix64. */
    private long next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    private static long highProduct(long one, long other) {
        return Math.multiplyHigh(one, other) + (one >> 63 & other) + (other >> 63 & one);
    }
}
