// A CodeMirror stream parser for Robot Framework. Text before the first header is read as steps, as the kernel does.

const SEPARATOR = /^(\s*\|(\s+|$)|\s{2,}|\t)/;
const CELL_END = /^(\s{2}|\t|\s\|(\s|$)|\s*$)/;
const VARIABLE = /^[$@&%]\{/;
const ASSIGNMENT = /^[$@&]\{.*\}(\[.*\])* ?=?$/;
// Markers that no keyword follows, and those that one may.
const STATEMENT = /^(FOR|WHILE|IF|ELSE IF|EXCEPT|GROUP|VAR|RETURN|Library|Resource|Variables)$/;
const MARKER = /^(ELSE|END|TRY|FINALLY|BREAK|CONTINUE)$/;
const JOINER = /^(IN|IN RANGE|IN ENUMERATE|IN ZIP|AS|AND|ELSE|ELSE IF)$/;
const PYTHON_KEYWORD =
  /^(and|as|async|await|class|def|elif|else|except|for|from|if|import|in|is|not|or|raise|return|try|while|with)\b/;

function restOfCell(stream) {
  const rest = stream.string.slice(stream.pos);
  return rest.split(/\s{2}|\t|\s\|(?:\s|$)/, 1)[0].trimEnd();
}

function variable(stream) {
  stream.next();
  let depth = 0;
  do {
    const char = stream.next();
    depth += (char === "{") - (char === "}");
  } while (depth > 0 && !stream.match(CELL_END, false));
  return "variableName.special";
}

function argument(stream) {
  if (stream.match(VARIABLE, false)) return variable(stream);
  do {
    if (stream.next() === "\\") stream.next();
  } while (!stream.match(CELL_END, false) && !stream.match(VARIABLE, false));
  return "string";
}

// The style of a whole cell, or null for an argument.
function cellStyle(cell, state, indented) {
  if (state.called) return JOINER.test(cell) ? "keyword" : null;
  if (state.section === "named" && !indented) {
    return "variableName.definition";
  }
  if (ASSIGNMENT.test(cell)) {
    state.called = state.section === "variables";
    return "variableName.special";
  }
  state.called = !MARKER.test(cell);
  if (cell === "..." || /^\[.*\]$/.test(cell) || state.section === "settings") return "meta";
  return STATEMENT.test(cell) || MARKER.test(cell) ? "keyword" : "propertyName";
}

function python(stream) {
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^("(\\.|[^"])*"|'(\\.|[^'])*')/)) return "string";
  if (stream.match(PYTHON_KEYWORD)) return "keyword";
  stream.match(/^\w+|^./);
  return null;
}

function header(stream, state) {
  const title = stream.string.toLowerCase();
  state.section = ["settings", "variables", "comments"].find((name) => title.includes(name.slice(0, -1))) ?? "named";
  stream.skipToEnd();
  return "heading";
}

export const robot = {
  name: "robotframework",
  languageData: { commentTokens: { line: "#" } },
  startState: () => ({ section: "steps", called: false, inCell: false }),
  token(stream, state) {
    if (stream.sol()) {
      state.called = state.inCell = false;
      if (state.section !== "python" && stream.match(/^(\| )?\*/, false)) return header(stream, state);
      if (stream.match(/^%%python.*/)) state.section = "python";
      if (stream.current() || (state.section === "steps" && stream.match(/^%\w+/))) {
        state.called = true;
        return "meta";
      }
    }
    if (state.section === "python") return python(stream);
    if (state.section === "comments") {
      stream.skipToEnd();
      return "comment";
    }
    if (stream.match(SEPARATOR) || (!state.inCell && stream.eatSpace()) || stream.match(/^\s+$/)) {
      state.inCell = false;
      return null;
    }
    if (state.inCell) return argument(stream);
    if (stream.match(/^#.*/)) return "comment";
    const cell = restOfCell(stream);
    const style = cellStyle(cell, state, !/^(\| +)?$/.test(stream.string.slice(0, stream.pos)));
    if (style) {
      stream.pos += cell.length;
      return style;
    }
    state.inCell = true;
    return stream.match(/^\w+=/) ? "meta" : argument(stream);
  },
};
