// Turns a file's text into a function, as Node does for a CommonJS module. Lines keep their numbers.
"use strict";

const vm = require("node:vm");
const { Frame, Refusal, say } = require("./channel.cjs");

const PARAMS = ["exports", "require", "module", "__filename", "__dirname"];
const NAME = String.raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const AFTER_KEYWORD = String.raw`(?<=\b(?:function\s*\*\s*|(?:function|class)\s+))${NAME}`;
const ASSIGNED = String.raw`(?<![.\p{ID_Continue}$])${NAME}(?=(?:\s*|(?:[\s,][\w\s,:]*)?\}\s*)=[^=>])`;
/** It also finds names of inner blocks and of comments, which the loader drops. */
const DECLARED = new RegExp(`${AFTER_KEYWORD}|${ASSIGNED}`, "gu");
const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum export
  extends false finally for function if implements import in instanceof interface let new null
  package private protected public require return static super switch this throw true try typeof
  var void while with yield`.split(/\s+/),
);
const IMPORT = /^[ \t]*import\b\s*(?:([^"'();]+?)\s*from\s*)?(["'][^"'\n]+["'])/gm;
const EXPORTED_DECLARATION = new RegExp(
  String.raw`^([ \t]*)export\s+(default\s+)?(?=(?:async\s+)?(?:function[\s*]+|(?:class|const|let|var)\s+)(${NAME}))`,
  "gmu",
);
const EXPORTED_LIST = /^[ \t]*export\s*\{([^}]*)\}(?!\s*from)/gm;
/** Keeps what is appended out of a debugger's listing. */
const GAP = "\n".repeat(12);

/** @param {string} text */
const lineBreaksOf = (text) => text.replace(/[^\n]/g, "");

/** @param {string} text is written with `import` and `export`. */
function asCommonJs(text) {
  /** @type {string[]} */
  const exported = [];
  /** @type {(whole: string, clause: string | undefined, name: string) => string} */
  const rewriteImport = (whole, clause = "", name) => {
    const [, main, all, some] =
      /^([^\s,{*]+)?[\s,]*(?:\*\s*as\s+(\S+)|(\{[^]*\}))?/.exec(clause) ?? [];
    const bindings = [
      main && `const ${main} = require(${name}).default ?? require(${name});`,
      all && `const ${all} = require(${name});`,
      some && `const ${some.replace(/\sas\s/g, ":").replace(/\s+/g, " ")} = require(${name});`,
    ];
    return `${bindings.filter(Boolean).join("")}require(${name});${lineBreaksOf(whole)}`;
  };
  const rewritten = text
    .replace(IMPORT, rewriteImport)
    .replace(EXPORTED_DECLARATION, (whole, indent, isDefault, name) => {
      exported.push(`${isDefault ? "default" : name}: ${name}`);
      return indent + lineBreaksOf(whole);
    })
    .replace(EXPORTED_LIST, (whole, names) => {
      exported.push(...(names.replace(/(\S+)\s+as\s+([^\s,]+)/g, "$2:$1").match(/[^\s,]+/g) ?? []));
      return lineBreaksOf(whole);
    })
    .replace(/^([ \t]*)export\s+default\b/gm, "$1exports.default =");
  return `"use strict";${rewritten}${GAP};({}).constructor.assign(exports, { ${exported} });`;
}

/**
 * @param {any} error is V8's, whose stack starts with the place, the line and a marker.
 * @param {string} file
 * @param {string} text
 */
function syntaxError(error, file, text) {
  const [place, shown = "", marks = ""] = String(error.stack).split("\n");
  const all = text.trimEnd().split("\n");
  const line = Math.min(Number(place.slice(file.length + 1)) || 1, all.length);
  const code = all[line - 1].trim().slice(0, 200);
  const column = marks.indexOf("^") - (shown.length - shown.trimStart().length);
  const marker = shown.trim() === code && column >= 0 ? `${" ".repeat(column)}^` : null;
  const fields = { file, line, name: error.name, text: error.message, code, marker };
  return new Refusal(Frame.COMPILE_ERROR, say("language.syntax-error", fields));
}

/**
 * @param {string} text
 * @param {string} filename
 * @param {"program" | "entry" | "helper"} role An entry's function returns its top-level names.
 * @returns {Function}
 */
function compile(text, filename, role) {
  /** @param {string} code */
  const attempt = (code) => vm.compileFunction(code, PARAMS, { filename });
  const script = text.replace(/^#!/, "//");
  const isModule = /^[ \t]*(import[\s{*"']|export\s)/m.test(script);
  const forms = isModule ? [script, asCommonJs(script)] : [script];
  /** @type {any} */
  let fault;
  for (const code of forms) {
    try {
      const compiled = attempt(code);
      if (role !== "entry") return compiled;
      const names = [...new Set(script.match(DECLARED))].filter((name) => !RESERVED.has(name));
      return attempt(
        `${code}${GAP};return [${names.map((name) => `["${name}", () => ${name}]`)}];`,
      );
    } catch (error) {
      fault = error;
    }
  }
  if (role === "program" && /\bawait\b/.test(script)) {
    try {
      return attempt(`return (async () => {${forms.at(-1)}\n})();`);
    } catch (error) {
      if (/await|reserved word/.test(fault.message)) fault = error;
    }
  }
  throw syntaxError(fault, filename, text);
}

module.exports = { compile };
