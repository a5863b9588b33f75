export const FRUITS = ["Apple", "Cherry pie", "Cherry", "Pear", "Plum"];
export const COUNTRIES = ["Chile", "Guinea-Bissau", "Guinea", "Korea, Republic of", "Nigeria", "Niger", "Portugal"];
export const TOPPINGS = ["Basil", "Chilli", "Olives", "Onion"];
export const ROOMS = Array.from({ length: 400 }, (_, index) => `Room ${index + 1}`);
const PEOPLE = ["Ada Lovelace", "Alan Turing", "Grace Hopper", "Grace Murray"];

export const labelled = (labels) => labels.map((label) => ({ label, value: label }));

/** Asks the server, which takes a while. */
export async function findPeople(text) {
  await fetch(`/api/people?ms=150&q=${encodeURIComponent(text)}`);
  return text ? PEOPLE.filter((name) => name.toLowerCase().includes(text.toLowerCase())) : [];
}
