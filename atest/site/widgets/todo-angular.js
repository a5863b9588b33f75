import "@angular/compiler";
import { Component, provideZonelessChangeDetection } from "@angular/core";
import { bootstrapApplication } from "@angular/platform-browser";
import { added, FILTERS, toggled, without } from "./shared/todos.js";

const template = `<main>
  <input #box id="new" placeholder="New task" (keydown.enter)="todos = added(todos, box.value); box.value = ''">
  <ul>@for (todo of todos.filter(FILTERS[filter]); track todo.title) {<li>
    <input type="checkbox" aria-label="Done" [checked]="todo.done" (change)="todos = toggled(todos, todo)">
    <span>{{ todo.title }}</span><button (click)="todos = without(todos, todo)">Delete</button>
  </li>}</ul>
  <p id="left">{{ todos.filter(FILTERS.Active).length }} left</p>
  @for (name of names; track name) {<button [id]="name" (click)="filter = name">{{ name }}</button>}
  <button id="clear" (click)="todos = todos.filter(FILTERS.Active)">Clear done</button>
</main>`;

class App {
  constructor() {
    Object.assign(this, { todos: [], filter: "All", names: Object.keys(FILTERS), FILTERS, added, toggled, without });
  }
}

bootstrapApplication(Component({ selector: "div", template })(App), { providers: [provideZonelessChangeDetection()] });
