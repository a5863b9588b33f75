import Quill from "quill";
import styles from "quill/dist/quill.core.css";

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
window.editor = new Quill("#app");
editor.root.ariaLabel = "Story";
editor.setText("old text\nin two paragraphs");
