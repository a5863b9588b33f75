// The model of one to-do app, which the benchmark has in three frameworks.

export const FILTERS = { All: () => true, Active: (todo) => !todo.done, Completed: (todo) => todo.done };
export const added = (todos, title) => [...todos, { title, done: false }];
export const toggled = (todos, todo) => todos.map((one) => (one === todo ? { ...one, done: !one.done } : one));
export const without = (todos, todo) => todos.filter((one) => one !== todo);
