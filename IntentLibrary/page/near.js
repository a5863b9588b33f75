// near=: the matches that are closest in the tree to an anchor.

const ROWS = "li, tr, article, [role=row], [role=listitem], [role=article]";

const lookAlike = (a, b) => a.localName === b.localName && a.classList[0] === b.classList[0];

/** The elements from just below `ancestor` down to `element`. */
function wayDown(ancestor, element) {
  const way = [];
  for (let node = element; node !== ancestor; node = parentOf(node)) way.unshift(node);
  return way;
}

/** Whether the match is in a row of its own beside the anchor's row, as when that row has lost its button. */
function inAnotherRow(anchorWay, matchWay) {
  const [mine, theirs] = [anchorWay[0], matchWay[0]];
  if (!mine || !theirs || !lookAlike(mine, theirs)) return false;
  if (mine.matches(ROWS)) return true;
  if (matchWay.length < 2 || /^(td|th)$/.test(mine.localName)) return false;
  // Other look-alikes may be two cells of one row. They are rows if the other has something in the anchor's place.
  let twin = theirs;
  for (const step of anchorWay.slice(1)) {
    twin = [...twin.children].find((child) => lookAlike(child, step) && !child.contains(matchWay.at(-1)));
    if (!twin) return false;
  }
  return tidy(twin === theirs ? ownText(twin) : textOf(twin)) !== "";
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
    const beside = below.get(common).filter((match) => !inAnotherRow(anchorWay, wayDown(common, match)));
    const shown = beside.length > 1 ? beside.filter(isShown) : beside;
    for (const match of shown.length ? shown : beside) {
      // How far up the two meet comes first: it tells the same row from the same list.
      const distance = anchorWay.length * 1000 + wayDown(common, match).length;
      distances.set(match, Math.min(distance, distances.get(match) ?? Infinity));
    }
  }
  const distance = [...distances.values()].reduce((a, b) => Math.min(a, b), Infinity);
  return { nearest: matches.filter((match) => distances.get(match) === distance), distance };
}
