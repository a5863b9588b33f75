import ElementPlus from "element-plus";
import "element-plus/dist/index.css";
import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import "vuetify/dist/vuetify.css";

window.state = reactive({ guests: 1, arrival: "", leaving: "", heat: 10, seats: 1, speed: 10, code: "", scan: null });

const template = `
  <el-form style="width: 500px">
    <el-form-item label="Guests"><el-input-number v-model="state.guests" :max="20" /></el-form-item>
    <el-form-item label="Arrival"><el-date-picker v-model="state.arrival" value-format="YYYY-MM-DD" /></el-form-item>
    <el-form-item label="Leaving">
      <el-date-picker v-model="state.leaving" value-format="YYYY-MM-DD" :editable="false" />
    </el-form-item>
    <el-form-item label="Heat"><el-slider v-model="state.heat" /></el-form-item>
    <el-upload drag :auto-upload="false" :on-change="(file) => (state.dropped = file.name)">Drop a file here</el-upload>
    <v-number-input label="Seats" v-model="state.seats" />
    <v-slider label="Speed" v-model="state.speed" :step="0.5" />
    <v-otp-input data-testid="code" v-model="state.code" />
    <v-file-input label="Scan" v-model="state.scan" />
  </el-form>`;

createApp({ template, setup: () => ({ state }) })
  .use(ElementPlus)
  .use(createVuetify())
  .mount("#app");
