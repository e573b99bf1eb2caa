/** What spar passes to the driver. `docs/protocol.md` has the fields that all languages share. */
interface Spec {
  id: string;
  duty: "solve" | "check" | "generate" | "measure";
  shape: "function" | "class" | "program";
  class: string | null;
  site: "leetcode" | "programmers" | null;
  functions: Signature[];
  if_a_helper: Message | null;
  /** Its file and helpers lie beside the copy. `shared` are the words of its starter. */
  adapter: { file: string; helpers: string[]; shared: string[]; mismatch: Message } | null;
  reloads: boolean;
  /** The workspace, the file's own folder, and the folder that holds a copy of it and its helpers. */
  root: string;
  home: string;
  sources: string;
  /** What the judge calls. */
  usage: Message | null;
  stack_bytes: number;
  memory_bytes: number;
  /** Where this is not 0, garbage is collected early, and so much memory is excused. */
  slack_bytes: number;
  is_debugged: boolean;
}

interface Signature {
  name: string;
  params: { name: string; type: Type; node_in: number | null }[];
  returns: Type | null;
  changed: number | null;
  is_prefix: boolean;
  returns_node: boolean;
}

/** A `leaf` inside `depth` levels of lists. */
interface Type {
  leaf: string;
  depth: number;
}

type Message = { kind: string } & Record<string, unknown>;

/** Gives the value of one of a file's top-level names. */
type Scope = Map<string, () => any>;

/** What lies behind the `process`, `console` and `fs` that a file sees. */
interface Surroundings {
  stdin: import("./streams.cjs").Input;
  stdout: import("./streams.cjs").Output;
  stderr: import("./streams.cjs").Output;
  exit(code: number): never;
  /** The file is about to do something that may outlast its run. */
  leavesTrace(): void;
}
