package spar;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Compiles and calls a typical file, so that the JVM can archive the classes that this loads. Every
 * later start is then quicker.
 */
final class Rehearsal {
    private static final String SPEC =
            """
            {"duty":"solve","site":"leetcode","files":[{"name":"Main.java","id":""}],"functions":[
            {"name":"count","returns":{"leaf":"i32","depth":0},"params":[
            {"type":{"leaf":"i32","depth":2}},{"type":{"leaf":"ListNode","depth":0}}]}]}""";

    private static final String TEXT =
            """
            class Solution {
                record Step(int from, long cost) {}
                public int count(List<int[]> rows, ListNode head) throws Exception {
                    Queue<Step> open = new PriorityQueue<>(Comparator.comparingLong(Step::cost));
                    Map<String, Integer> seen = new TreeMap<>();
                    for (var row : rows) {
                        open.add(new Step(row[0], Arrays.stream(row).boxed().sorted().count()));
                        seen.merge(String.format("%d", row[0]) + 'a', 1, (a, b) -> a + b);
                    }
                    try (var in = new Scanner(new BufferedReader(new StringReader("1")))) {
                        switch (in.nextInt()) { case 1: while (head != null) head = head.next; }
                    }
                    return new StringTokenizer(seen.toString()).countTokens();
                }
            }""";

    private Rehearsal() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Spec spec = Spec.parse(SPEC.replace("\n", ""));
        Path folder = Path.of("");
        Files.writeString(folder.resolve("Main.java"), TEXT);
        Compiler.compile(spec, folder);
        List.of(Main.class, Functions.class, Programs.class, Fork.class, Heap.class, Standard.class)
                .forEach(Class::getDeclaredClasses);
        System.getenv();
        Channel channel = new Channel(true);
        Build build = Build.read(folder, spec);
        Crashes.reportThreads(build, channel);
        Call call =
                new Call(
                        spec,
                        Entry.find(spec, build.load()),
                        "[[[1],[1]],[2]]".getBytes(StandardCharsets.UTF_8));
        Usage usage = new Usage();
        call.run();
        channel.send(Channel.ANSWER, call.answer(), usage.nanos() + usage.bytes());
    }
}
