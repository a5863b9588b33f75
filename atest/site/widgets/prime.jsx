import { AutoComplete } from "primereact/autocomplete";
import { Checkbox } from "primereact/checkbox";
import { Dropdown } from "primereact/dropdown";
import { InputSwitch } from "primereact/inputswitch";
import { MultiSelect } from "primereact/multiselect";
import { Tree } from "primereact/tree";
import { useState } from "react";
import { COUNTRIES, FRUITS, findPeople, labelled, ROOMS, TOPPINGS } from "./shared/data.js";
import { mount, useKept } from "./shared/react.js";
import "primereact/resources/themes/saga-blue/theme.css";

const FOLDERS = [{ label: "Docs", key: "Docs", children: ["Letters", "Bills"].map((key) => ({ label: key, key })) }];

function Row({ as: Control, name, label, initial = null, ...props }) {
  const [value, setValue] = useKept(name, initial);
  const isBox = typeof initial === "boolean";
  return (
    <div style={{ margin: 8 }}>
      <label htmlFor={name}>{label}</label>{" "}
      <Control
        inputId={name}
        {...props}
        {...{ [isBox ? "checked" : "value"]: value }}
        onChange={(event) => setValue(event.checked ?? event.value)}
      />
    </div>
  );
}

function App() {
  const [people, setPeople] = useState([]);
  const [folders, setFolders] = useKept("folders", {});
  return (
    <>
      <Row as={Dropdown} name="fruit" label="Fruit" initial="Apple" options={FRUITS} />
      <Row
        as={Dropdown}
        name="country"
        label="Country"
        options={labelled(COUNTRIES)}
        filter
        placeholder="Pick a country"
      />
      <Row
        as={Dropdown}
        name="room"
        label="Room"
        options={labelled(ROOMS)}
        virtualScrollerOptions={{ itemSize: 38 }}
        placeholder="Pick a room"
      />
      <Row as={MultiSelect} name="toppings" label="Toppings" initial={["Onion"]} options={TOPPINGS} />
      <Row
        as={AutoComplete}
        name="owner"
        label="Owner"
        suggestions={people}
        completeMethod={({ query }) => findPeople(query).then(setPeople)}
      />
      <Row as={InputSwitch} name="alerts" label="Alerts" initial={false} />
      <Row as={Checkbox} name="terms" label="I agree" initial={false} />
      <Tree
        value={FOLDERS}
        expandedKeys={{ Docs: true }}
        selectionMode="checkbox"
        selectionKeys={folders}
        onSelectionChange={({ value }) => setFolders(value)}
      />
    </>
  );
}

mount(<App />);
