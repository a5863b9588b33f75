// Ways to find an element again: in our own language, and in the backends'.

const quote = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;
const MAX_NAME = 100;

/** Ids that frameworks number or hash differ from one load to the next. */
const isGenerated = (id) =>
  !/^[a-z][a-z_-]*$/i.test(id) ||
  /^(ember|ext-|mui-|radix-|headlessui-|react-|rc_|_r_)/.test(id) ||
  /[a-z][A-Z]{2}[a-z]/.test(id);

function* candidatesFor(element, testIdAttribute) {
  const exactly = (kind, value) =>
    value && value.length <= MAX_NAME && [`${kind}=${quote(value)}`, { kind, value, exact: true }];
  const [role, name] = [roleOf(element), nameOf(element)];
  if (role && name && name.length <= MAX_NAME) {
    const filters = [{ name: "name", operator: "=", value: name, flags: "" }];
    yield [`role=${role}[name=${quote(name)}]`, { kind: "role", value: role, filters }];
  }
  yield exactly("label", labelTexts(element)[0]);
  yield exactly("placeholder", element.getAttribute("placeholder"));
  const testId = element.getAttribute(testIdAttribute);
  const plain = (value) => (/^[\w.-]+$/.test(value) ? value : quote(value));
  yield testId && [`testid=${plain(testId)}`, { kind: "testid", value: testId, attribute: testIdAttribute }];
  yield !isField(element) && exactly("text", textOf(element));
  yield !isField(element) && exactly("text", tidy(ownText(element)));
  yield idOf(element) && !isGenerated(idOf(element)) && [`id=${idOf(element)}`, { kind: "id", value: idOf(element) }];
  const formName = element.getAttribute("name");
  yield formName && [`name=${plain(formName)}`, { kind: "name", value: formName }];
  yield role && [`role=${role}`, { kind: "role", value: role, filters: [] }];
  yield [`tag=${element.localName}`, { kind: "tag", value: element.localName }];
}

/** A target that picks the element in this document, with near= where it needs one, and nth= as the last resort. */
function durableFor(element, testIdAttribute) {
  const found = [];
  for (const candidate of candidatesFor(element, testIdAttribute)) {
    if (!candidate) continue;
    const [target, part] = candidate;
    // A bare role or tag that happens to be alone today says nothing about the element.
    if (found.length && (part.kind === "tag" || part.filters?.length === 0)) break;
    const { all, element: picked } = resolve({ parts: [part], want: "any" });
    if (picked === element) return { target };
    if (all.includes(element)) found.push({ target, part, all });
  }
  const [{ target, part, all }] = found;
  for (const text of textPieces(rowOf(element, crowdOf(all))).filter((piece) => piece.length <= MAX_NAME)) {
    const near = [{ kind: "text", value: text, exact: true }];
    if (text !== nameOf(element) && resolve({ parts: [part], near, want: "any" }).element === element) {
      return { target, near: `text=${quote(text)}` };
    }
  }
  return { target, nth: all.indexOf(element) };
}

function positionalCss(element) {
  const steps = [];
  for (let node = element; node; node = node.parentElement) {
    const byId = idOf(node) && `#${CSS.escape(idOf(node))}`;
    if (byId && element.getRootNode().querySelectorAll(byId).length === 1) return [byId, ...steps].join(" > ");
    let position = 1;
    for (let before = node.previousElementSibling; before; before = before.previousElementSibling) position++;
    const tag = CSS.escape(node.localName);
    steps.unshift(/^(html|body)$/.test(tag) ? tag : `${tag}:nth-child(${position})`);
  }
  // Without its top, a path in a shadow root could also start deeper in it.
  return element.getRootNode().host ? steps.join(" > ").replace(/^\S+/, "$&:not(* *)") : steps.join(" > ");
}

/** Where the element is at this moment: a selector for the document, and one for each shadow root. */
const pathOf = (element) => hostsOf(element).map(positionalCss);

const elementAtPath = (path) =>
  path.reduce((host, css, index) => (index ? host?.shadowRoot : host)?.querySelector(css), document);

function xpathString(text) {
  return text.includes("'") ? `concat('${text.replaceAll("'", `', "'", '`)}', '')` : `'${text}'`;
}

function* portableCandidates(element, part, testIdAttribute) {
  const tag = element.localName;
  if (part && /^(css|xpath)$/.test(part.kind)) yield `${part.kind}=${part.value}`;
  if (idOf(element) && (!isGenerated(idOf(element)) || part?.kind === "id")) yield `css=#${CSS.escape(idOf(element))}`;
  const attributes = [testIdAttribute, "name", "aria-label", "placeholder", "alt", "title"].filter((name) =>
    element.getAttribute(name),
  );
  for (const name of attributes) yield `css=${tag}[${name}=${quote(element.getAttribute(name))}]`;
  if (isBox(element) && element.name) yield `css=input[name=${quote(element.name)}][value=${quote(element.value)}]`;
  if (element.getRootNode() !== document || element.namespaceURI !== document.documentElement.namespaceURI) return;
  const says = (text) => `normalize-space()=${xpathString(text)}`;
  const text = element.textContent.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, "");
  let self = text && text.length <= MAX_NAME && !isField(element) ? `${tag}[${says(text)}]` : tag;
  if (self === tag && attributes.length)
    self += `[@${attributes[0]}=${xpathString(element.getAttribute(attributes[0]))}]`;
  const listed = element.parentElement?.closest(ROWS);
  const twin = [listed?.previousElementSibling, listed?.nextElementSibling].some(
    (row) => text && row?.textContent.includes(text),
  );
  if (self !== tag && !twin) yield `xpath=//${self}`;
  for (const label of labelsOf(element)) {
    const named = `//label[text()[${says(textPieces(label)[0] ?? "")}]]`;
    yield label.contains(element) ? `xpath=${named}//${tag}` : `xpath=//${tag}[@id=${named}/@for]`;
  }
  const row = listed ?? rowOf(element, crowdOf(evaluateXPath(`//${self}`, document)));
  for (const piece of textPieces(row).filter((one) => one !== text && one.length <= MAX_NAME)) {
    yield `xpath=//text()[${says(piece)}]/ancestor::${listed?.localName ?? "*"}[.//${self}][1]//${self}`;
  }
}

/** Locators that Browser and WebDriver both read, one for the document and one for each shadow root. */
function portableLinks(element, part, testIdAttribute) {
  return hostsOf(element).map((node) => {
    for (const link of portableCandidates(node, node === element ? part : null, testIdAttribute)) {
      const source = link.slice(link.indexOf("=") + 1);
      const root = node.getRootNode();
      if (link.startsWith("xpath") && root !== document) continue;
      const found = link.startsWith("css") ? byCss(root.host ?? root, source) : evaluateXPath(source, document);
      if (found.length === 1 && found[0] === node && (link.startsWith("xpath") || root.querySelector(source) === node))
        return link;
    }
    return `css=${positionalCss(node).replace(":not(* *)", "")}`;
  });
}
