// A prebuilt JupyterLab extension with no build step. JupyterLab loads it as a module federation container:
// it calls init() with the packages that it shares, then get() for the plugins.
(() => {
  const MIME_TYPE = "text/x-robotframework";
  const STEPS = "application/vnd.rf-kernel.steps+json";
  const here = document.currentScript.src;
  let shared;

  const load = async (name) => (await Object.values(shared[name])[0].get())();

  async function plugins() {
    const [{ IEditorLanguageRegistry }, { IRenderMimeRegistry }, { LanguageSupport, StreamLanguage }, { robot }] =
      await Promise.all([
        load("@jupyterlab/codemirror"),
        load("@jupyterlab/rendermime"),
        load("@codemirror/language"),
        import(new URL("robot.js", here)),
      ]);
    const highlighting = {
      id: "rf-kernel:highlighting",
      autoStart: true,
      requires: [IEditorLanguageRegistry],
      activate(_app, languages) {
        if (languages.findByName("robotframework")) return;
        languages.addLanguage({
          name: "robotframework",
          displayName: "Robot Framework",
          alias: ["robot"],
          mime: MIME_TYPE,
          extensions: ["robot", "resource"],
          support: new LanguageSupport(StreamLanguage.define(robot)),
        });
      },
    };
    // JupyterLab prefers JSON to HTML. A step list has both, and this marker.
    const steps = {
      id: "rf-kernel:steps",
      autoStart: true,
      requires: [IRenderMimeRegistry],
      activate(_app, renderers) {
        const html = renderers.getFactory("text/html");
        const createRenderer = (options) => html.createRenderer({ ...options, mimeType: "text/html" });
        renderers.addFactory({ safe: true, mimeTypes: [STEPS], createRenderer }, -1);
      },
    };
    return [highlighting, steps];
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["rf-kernel"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const module = { __esModule: true, default: await plugins() };
      return () => module;
    },
  };
})();
