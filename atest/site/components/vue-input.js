import { createApp, reactive } from "vue/dist/vue.esm-browser.prod.js";

window.state = reactive({ Name: "old text", Day: "2001-01-01" });
createApp({
  setup: () => ({ state: window.state }),
  template: '<input aria-label="Name" v-model="state.Name"><input aria-label="Day" type="date" v-model="state.Day">',
}).mount("#app");
