import {
  Checkbox,
  Combobox,
  ComboboxInput,
  ComboboxOption,
  ComboboxOptions,
  Field,
  Label,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Menu,
  MenuButton,
  MenuItem,
  MenuItems,
  Switch,
} from "@headlessui/react";
import { useState } from "react";
import { COUNTRIES, FRUITS, TOPPINGS } from "./shared/data.js";
import { mount, useKept } from "./shared/react.js";
import "./shared/unstyled.css";

function Choice({ name, label, labels, initial }) {
  const [value, setValue] = useKept(name, initial);
  const multiple = Array.isArray(initial);
  return (
    <Field>
      <Label>{label}</Label>
      <Listbox value={value} onChange={setValue} multiple={multiple}>
        <ListboxButton>{multiple ? `${value.length} chosen` : value}</ListboxButton>
        <ListboxOptions anchor="bottom">
          {labels.map((one) => (
            <ListboxOption key={one} value={one}>
              {one}
            </ListboxOption>
          ))}
        </ListboxOptions>
      </Listbox>
    </Field>
  );
}

function App() {
  const [country, setCountry] = useKept("country", null);
  const [alerts, setAlerts] = useKept("alerts", false);
  const [terms, setTerms] = useKept("terms", true);
  const [, setAction] = useKept("action", null);
  const [text, setText] = useState("");
  return (
    <>
      <Choice name="fruit" label="Fruit" labels={FRUITS} initial="Apple" />
      <Choice name="toppings" label="Toppings" labels={TOPPINGS} initial={["Onion"]} />
      <Field>
        <Label>Country</Label>
        <Combobox value={country} onChange={setCountry}>
          <ComboboxInput onChange={({ target }) => setText(target.value)} />
          <ComboboxOptions anchor="bottom">
            {COUNTRIES.filter((one) => one.includes(text)).map((one) => (
              <ComboboxOption key={one} value={one}>
                {one}
              </ComboboxOption>
            ))}
          </ComboboxOptions>
        </Combobox>
      </Field>
      <Field>
        <Label>Alerts</Label>
        <Switch checked={alerts} onChange={setAlerts} />
      </Field>
      <Field>
        <Checkbox checked={terms} onChange={setTerms} />
        <Label>I agree</Label>
      </Field>
      <Menu>
        <MenuButton>More</MenuButton>
        <MenuItems anchor="bottom">
          <MenuItem as="button" onClick={() => setAction("archived")}>
            Archive
          </MenuItem>
        </MenuItems>
      </Menu>
    </>
  );
}

mount(<App />);
