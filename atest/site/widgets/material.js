import "@angular/compiler";
import { Component, provideZonelessChangeDetection } from "@angular/core";
import { FormsModule } from "@angular/forms";
import { MatAutocompleteModule } from "@angular/material/autocomplete";
import { MatCheckboxModule } from "@angular/material/checkbox";
import { MatInputModule } from "@angular/material/input";
import { MatMenuModule } from "@angular/material/menu";
import { MatRadioModule } from "@angular/material/radio";
import { MatSelectModule } from "@angular/material/select";
import { MatSlideToggleModule } from "@angular/material/slide-toggle";
import { MatTabsModule } from "@angular/material/tabs";
import { bootstrapApplication } from "@angular/platform-browser";
import { COUNTRIES, FRUITS, TOPPINGS } from "./shared/data.js";
// By its path, since the package exports it only to style sheets.
import "../../node_modules/@angular/material/prebuilt-themes/azure-blue.css";

Object.assign(state, { fruit: "Apple", toppings: ["Onion"], alerts: false, terms: false });
const options = (list) => `@for (one of ${list}; track one) { <mat-option [value]="one">{{ one }}</mat-option> }`;
const template = `
<mat-form-field><mat-label>Fruit</mat-label><mat-select [(ngModel)]="state.fruit">${options("fruits")}</mat-select></mat-form-field>
<mat-form-field>
  <mat-label>Toppings</mat-label><mat-select multiple [(ngModel)]="state.toppings">${options("toppings")}</mat-select>
</mat-form-field>
<mat-form-field>
  <mat-label>Country</mat-label><input matInput [matAutocomplete]="list" [(ngModel)]="text">
  <mat-autocomplete #list (optionSelected)="state.country = $event.option.value">${options("countries()")}</mat-autocomplete>
</mat-form-field>
<p><mat-slide-toggle [(ngModel)]="state.alerts">Alerts</mat-slide-toggle></p>
<mat-checkbox [(ngModel)]="state.terms">I agree</mat-checkbox>
<mat-radio-group [(ngModel)]="state.size">
  <mat-radio-button value="Small">Small</mat-radio-button><mat-radio-button value="Large">Large</mat-radio-button>
</mat-radio-group>
<mat-tab-group>
  <mat-tab label="Details">Nothing yet</mat-tab>
  <mat-tab label="History"><button (click)="state.action = 'cleared'">Clear history</button></mat-tab>
</mat-tab-group>
<button [matMenuTriggerFor]="menu">More</button>
<mat-menu #menu><button mat-menu-item (click)="state.action = 'archived'">Archive</button></mat-menu>`;

class App {
  state = state;
  fruits = FRUITS;
  toppings = TOPPINGS;
  text = "";
  countries = () => COUNTRIES.filter((one) => this.text && one.includes(this.text));
}

const imports = [
  FormsModule,
  MatAutocompleteModule,
  MatCheckboxModule,
  MatInputModule,
  MatMenuModule,
  MatRadioModule,
  MatSelectModule,
  MatSlideToggleModule,
  MatTabsModule,
];
bootstrapApplication(Component({ selector: "#app", template, imports })(App), {
  providers: [provideZonelessChangeDetection()],
});
