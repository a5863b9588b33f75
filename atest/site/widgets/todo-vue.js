import { createApp } from "vue/dist/vue.esm-bundler.js";
import { added, FILTERS, toggled, without } from "./shared/todos.js";

createApp({
  data: () => ({ todos: [], title: "", filter: "All", FILTERS }),
  methods: { added, toggled, without },
  template: `<main>
    <input id="new" placeholder="New task" v-model="title" @keydown.enter="todos = added(todos, title); title = ''">
    <ul><li v-for="todo in todos.filter(FILTERS[filter])" :key="todo.title">
      <input type="checkbox" aria-label="Done" :checked="todo.done" @change="todos = toggled(todos, todo)">
      <span>{{ todo.title }}</span><button @click="todos = without(todos, todo)">Delete</button>
    </li></ul>
    <p id="left">{{ todos.filter(FILTERS.Active).length }} left</p>
    <button v-for="(_, name) in FILTERS" :id="name" @click="filter = name">{{ name }}</button>
    <button id="clear" @click="todos = todos.filter(FILTERS.Active)">Clear done</button>
  </main>`,
}).mount("#app");
