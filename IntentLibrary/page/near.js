// near=: the matches that are closest in the tree to an anchor.

const ROWS = "li, tr, article, [role=row], [role=listitem], [role=article]";

function lookAlike(a, b) {
  if (a.localName !== b.localName) return false;
  return a.classList.length + b.classList.length === 0 || [...a.classList].some((name) => b.classList.contains(name));
}

/** The elements from just below `ancestor` down to `element`. */
function wayDown(ancestor, element) {
  const way = [];
  for (let node = element; node !== ancestor; node = parentOf(node)) way.unshift(node);
  return way;
}

/** Whether the match is in a row of its own beside the anchor's row, as when that row has lost its button. */
function inAnotherRow(anchorWay, matchWay, below) {
  const [mine, theirs] = [anchorWay[0], matchWay[0]];
  if (!mine || !theirs) return false;
  if (mine.matches(ROWS) && theirs.matches(ROWS)) return true;
  const common = parentOf(mine);
  if (!lookAlike(mine, theirs) || matchWay.length < 2 || common.matches(ROWS)) return false;
  // The two are cells of one row if the rows beside it have a match in the same cell, and never in the anchor's.
  const rows = elementsIn(parentOf(common) ?? common).filter(
    (row) => row !== common && below.has(row) && lookAlike(row, common),
  );
  const hasMatchAt = (cell) => rows.some((row) => below.has(elementsIn(row)[elementsIn(common).indexOf(cell)]));
  if (hasMatchAt(theirs) && !hasMatchAt(mine)) return false;
  // They are rows themselves if the other has words in the anchor's place.
  let twin = theirs;
  for (const step of anchorWay.slice(1)) {
    twin = elementsIn(twin).find((child) => lookAlike(child, step) && !holds(child, matchWay.at(-1)));
    if (!twin) return false;
  }
  const caption = twin === theirs ? ownText(twin) : textOf(twin);
  return /\p{L}/u.test(textOf(anchorWay.at(-1))) ? /\p{L}/u.test(caption) : tidy(caption) !== "";
}

function nearestTo(anchors, matches) {
  const below = new Map();
  for (const match of matches) {
    for (let node = match; node; node = parentOf(node)) {
      if (below.has(node)) below.get(node).push(match);
      else below.set(node, [match]);
    }
  }
  const distances = new Map();
  for (const anchor of anchors) {
    const common = closest(anchor, (node) => below.has(node));
    if (!common) continue;
    const anchorWay = wayDown(common, anchor);
    const beside = below.get(common).filter((match) => !inAnotherRow(anchorWay, wayDown(common, match), below));
    const shown = beside.length > 1 ? beside.filter(isShown) : beside;
    for (const match of shown.length ? shown : beside) {
      // Two anchors that each have a match to themselves are a tie, however deep each lies in its row.
      const alone = below.get(common).length === 1;
      const distance = alone ? 0 : anchorWay.length * 1000 + wayDown(common, match).length + 1;
      distances.set(match, Math.min(distance, distances.get(match) ?? Infinity));
    }
  }
  const distance = [...distances.values()].reduce((a, b) => Math.min(a, b), Infinity);
  return { nearest: matches.filter((match) => distances.get(match) === distance), distance };
}
