// CSS and XPath, through open shadow roots.

class InvalidTarget extends Error {}

/** Splits at the top level of a selector, keeping the separators. */
function splitSelector(selector, separator) {
  const pieces = [""];
  let depth = 0;
  for (const token of selector.match(
    /\\[0-9a-f]{1,6} ?|\\.|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\s*[>+~,]\s*|\s+|./gis,
  )) {
    if (!depth && separator.test(token)) pieces.push(token.trim(), "");
    else pieces[pieces.length - 1] += token;
    depth += Number(token === "(" || token === "[") - Number(token === ")" || token === "]");
  }
  return pieces;
}

/** Whether the compound at `end` matches the element, and those before it match across shadow boundaries. */
function matchesAcross(element, pieces, end) {
  if (!element.matches(pieces[end])) return false;
  if (end === 0) return true;
  const combinator = pieces[end - 1];
  const next = combinator === "" || combinator === ">" ? ownerOf : (node) => node.previousElementSibling;
  for (let node = next(element); node; node = next(node)) {
    if (matchesAcross(node, pieces, end - 2)) return true;
    if (combinator === ">" || combinator === "+") break;
  }
  return false;
}

function byCss(scope, source) {
  const selector = source.replace(/^[>+~]/, ":scope $&");
  let found;
  try {
    found = selectAll(scope, selector);
  } catch {
    const theirs = /:(has-text|text|text-is|visible|nth-match)\b/.exec(source);
    const advice = theirs
      ? `: ${theirs[0]} is Playwright's own. The only visible match wins here, and A >> text=B finds text`
      : "";
    throw new InvalidTarget(`'${source}' is not a valid CSS selector${advice}`);
  }
  if (!shadowRoots().length || selector.includes(":scope")) return found;
  const crossing = splitSelector(selector, /^\s*,\s*$/)
    .filter((piece) => piece !== ",")
    .map((piece) => splitSelector(piece.trim(), /^\s*[>+~\s]\s*$/))
    .filter((pieces) => pieces.length > 1)
    .flatMap((pieces) =>
      selectAll(scope, pieces.at(-1)).filter((one) => matchesAcross(one, pieces, pieces.length - 1)),
    );
  return crossing.length ? inOrder([...found, ...crossing]) : found;
}

function evaluateXPath(expression, context, source = expression) {
  let snapshot;
  try {
    snapshot = document.evaluate(expression, context, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  } catch {
    throw new InvalidTarget(`'${source}' is not a valid XPath expression for elements`);
  }
  const nodes = Array.from({ length: snapshot.snapshotLength }, (_, index) => snapshot.snapshotItem(index));
  return nodes.map((node) => (node.nodeType === Node.ELEMENT_NODE ? node : (node.ownerElement ?? node.parentElement)));
}

function byXPath(scope, source) {
  const relative = scope === document ? source : source.replace(/^(\(*)\//, "$1./");
  const found = evaluateXPath(relative, scope, source);
  // A shadow root cannot be the context of an expression, so each of its children is.
  const tops = /^\.?\/\/[\w*]/.test(source)
    ? rootsIn(scope)
        .slice(1)
        .flatMap((root) => [...root.children])
    : [];
  const below = `descendant-or-self::${source.replace(/^\.?\/\//, "")}`;
  const hidden = /^[^[]*::.*::/.test(below) ? [] : tops.flatMap((top) => evaluateXPath(below, top, source));
  return hidden.length ? inOrder([...found, ...hidden].filter(Boolean)) : [...new Set(found)].filter(Boolean);
}
