import { javascript } from "@codemirror/lang-javascript";
import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { basicSetup, EditorView } from "codemirror";
import * as monaco from "monaco-editor";
import Quill from "quill";
import "quill/dist/quill.core.css";
import tinymce from "tinymce";
import "tinymce/icons/default";
import "tinymce/models/dom";
import "tinymce/skins/ui/oxide/skin.css";
import "tinymce/themes/silver";

const element = (id) => document.getElementById(id);
const tell = (key, get) => Object.defineProperty(state, key, { get });

monaco.languages.register({ id: "script" });
monaco.languages.setLanguageConfiguration("script", { brackets: ["{}", "()", "[]"].map((pair) => [...pair]) });
const script = monaco.editor.create(element("monaco"), { value: "old();", language: "script", ariaLabel: "Script" });
tell("script", () => script.getValue());

const labelled = EditorView.contentAttributes.of({ "aria-labelledby": "query-label" });
const extensions = [basicSetup, javascript(), labelled];
const query = new EditorView({ doc: "old();", parent: element("codemirror"), extensions });
tell("query", () => query.state.doc.toString());

tinymce.init({ selector: "#body", license_key: "gpl", skin: false, content_css: false, height: 200, menubar: false });
tell("body", () => tinymce.get("body").getContent());

const comment = new Editor({
  element: element("tiptap"),
  extensions: [StarterKit],
  content: "<p>Old <b>comment</b></p>",
  editorProps: { attributes: { "aria-label": "Comment" } },
});
tell("comment", () => comment.getText({ blockSeparator: "\n" }));

const story = new Quill(element("quill"), { placeholder: "Tell it" });
story.setText("Old story");
tell("story", () => story.getText());
