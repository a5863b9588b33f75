import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { createVuetify } from "vuetify";
import { VApp, VAutocomplete, VCheckbox, VRadio, VRadioGroup, VSelect, VSwitch, VTab, VTabs } from "vuetify/components";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";
import { COUNTRIES, FRUITS, ROOMS, TOPPINGS } from "./shared/data.js";
import "vuetify/styles";

window.state = reactive({ fruit: "Apple", toppings: ["Onion"], alerts: false, terms: false, tab: "Details" });
const template = `
<v-app><div style="width: 500px">
  <v-select v-model="state.fruit" label="Fruit" :items="FRUITS" />
  <v-select v-model="state.toppings" label="Toppings" multiple chips :items="TOPPINGS" />
  <v-select v-model="state.room" label="Room" :items="ROOMS" />
  <v-autocomplete v-model="state.country" label="Country" :items="COUNTRIES" />
  <v-switch v-model="state.alerts" label="Alerts" />
  <v-checkbox v-model="state.terms" label="I agree" />
  <v-radio-group v-model="state.size" inline><v-radio label="Small" value="Small" /><v-radio label="Large" value="Large" /></v-radio-group>
  <v-tabs v-model="state.tab"><v-tab value="Details">Details</v-tab><v-tab value="History">History</v-tab></v-tabs>
</div></v-app>`;

const components = { VApp, VAutocomplete, VCheckbox, VRadio, VRadioGroup, VSelect, VSwitch, VTab, VTabs };
createApp({ template, setup: () => ({ state, COUNTRIES, FRUITS, ROOMS, TOPPINGS }) })
  .use(createVuetify({ components, icons: { aliases, sets: { mdi } } }))
  .mount("#app");
