import { html, LitElement } from "lit";

class GreetingCard extends LitElement {
  static properties = { name: { state: true } };

  render() {
    return html`
      <label>Name <input .value=${this.name ?? "old text"} @input=${this.rename}></label>
      <button @click=${() => note("greeted", this.name)}><slot></slot></button>
      <p>Hello, ${this.name}</p>`;
  }

  rename({ target }) {
    this.name = target.value;
  }
}

customElements.define("greeting-card", GreetingCard);
$("#app").innerHTML = "<greeting-card>Greet</greeting-card>";
