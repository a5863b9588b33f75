const PRODUCTS = [
  { name: "Kettle", price: 24, about: "Brushed steel, 1.7 litres", hue: 200 },
  { name: "Toaster", price: 32.5, about: "Two wide slots", hue: 28 },
  { name: "Teapot", price: 18, about: "Glazed stoneware", hue: 150 },
  { name: "Blender", price: 49.9, about: "Glass jug, five speeds", hue: 330 },
  { name: "Mug", price: 6.5, about: "Holds a generous 400 ml", hue: 260 },
];
const cart = JSON.parse(sessionStorage.getItem("cart") ?? "{}");
const byId = (id) => document.getElementById(id);
const euros = (amount) => `${amount.toFixed(2)} €`;
const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
const post = (path, product) => fetch(path, { method: "POST", body: JSON.stringify({ product }), keepalive: true });

function showCart() {
  const chosen = PRODUCTS.filter(({ name }) => cart[name]);
  const total = chosen.reduce((sum, { name, price }) => sum + cart[name] * price, 0);
  byId("cart").replaceChildren(...chosen.map(({ name }) => item(`${cart[name]} × ${name}`)));
  document.querySelector(".total").textContent = euros(total);
}

function row({ name, price, about, hue }) {
  const element = byId("product").content.firstElementChild.cloneNode(true);
  element.style.setProperty("--hue", hue);
  element.querySelector(".name").textContent = name;
  element.querySelector(".quiet").textContent = about;
  element.querySelector(".price").textContent = euros(price);
  element.addEventListener("dragstart", (event) => event.dataTransfer.setData("text/plain", name));
  element.querySelector("button").addEventListener("click", () => {
    cart[name] = (cart[name] ?? 0) + 1;
    sessionStorage.setItem("cart", JSON.stringify(cart));
    post("/api/cart", name);
    showCart();
  });
  return element;
}

function showProducts() {
  const wanted = byId("search").value.toLowerCase();
  byId("products").replaceChildren(...PRODUCTS.filter(({ name }) => name.toLowerCase().includes(wanted)).map(row));
}

byId("search").addEventListener("input", showProducts);
byId("wishlist").addEventListener("dragover", (event) => event.preventDefault());
byId("wishlist").addEventListener("drop", (event) => {
  event.preventDefault();
  const name = event.dataTransfer.getData("text/plain");
  post("/api/wishlist", name);
  byId("wishes").append(item(`♥ ${name}`));
});
showProducts();
showCart();
