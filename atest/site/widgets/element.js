import ElementPlus, { ElMessageBox } from "element-plus";
import { createApp, reactive, ref } from "vue/dist/vue.esm-bundler.js";
import { COUNTRIES, FRUITS, findPeople, labelled, ROOMS, TOPPINGS } from "./shared/data.js";
import "element-plus/dist/index.css";

window.state = reactive({ fruit: "Apple", toppings: ["Onion"], alerts: false, terms: false, tab: "Details" });
const people = ref([]);
const template = `
<el-form style="width: 500px">
  <el-form-item label="Fruit"><el-select v-model="state.fruit" :options="labelled(FRUITS)" /></el-form-item>
  <el-form-item label="Country">
    <el-select v-model="state.country" filterable placeholder="Pick a country" :options="labelled(COUNTRIES)" />
  </el-form-item>
  <el-form-item label="Toppings"><el-select v-model="state.toppings" multiple :options="labelled(TOPPINGS)" /></el-form-item>
  <el-form-item label="Room"><el-select-v2 v-model="state.room" :options="labelled(ROOMS)" /></el-form-item>
  <el-form-item label="Owner">
    <el-select v-model="state.owner" filterable remote :remote-method="search" :options="labelled(people)" />
  </el-form-item>
  <el-form-item label="Alerts"><el-switch v-model="state.alerts" /></el-form-item>
  <el-checkbox v-model="state.terms" label="I agree" />
  <el-radio-group v-model="state.size"><el-radio value="Small">Small</el-radio><el-radio value="Large">Large</el-radio></el-radio-group>
  <el-tree show-checkbox default-expand-all node-key="label" :data="folders" @check="(_, all) => (state.folders = all.checkedKeys)" />
  <el-button @click="ask">Delete</el-button>
</el-form>`;

const setup = () => ({
  ...{ state, people, labelled, COUNTRIES, FRUITS, ROOMS, TOPPINGS },
  folders: [{ label: "Docs", children: [{ label: "Letters" }, { label: "Bills" }] }],
  async search(text) {
    people.value = await findPeople(text);
  },
  async ask() {
    state.action = await ElMessageBox.confirm("Delete the order?");
  },
});
createApp({ template, setup }).use(ElementPlus).mount("#app");
