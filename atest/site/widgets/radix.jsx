import { AlertDialog, Checkbox, DropdownMenu, RadioGroup, Select, Switch, Tabs } from "radix-ui";
import { FRUITS, ROOMS } from "./shared/data.js";
import { mount } from "./shared/react.js";
import "./shared/unstyled.css";

const keep = (key) => (value) => {
  state[key] = value;
};

function Choice({ id, label, labels, position }) {
  return (
    <p>
      <label htmlFor={id}>{label}</label>
      <Select.Root name={id} onValueChange={keep(id)}>
        <Select.Trigger id={id}>
          <Select.Value placeholder="Choose" />
          <Select.Icon />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content position={position} style={{ maxHeight: 300 }}>
            <Select.Viewport>
              {labels.map((one) => (
                <Select.Item key={one} value={one}>
                  <Select.ItemText>{one}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
    </p>
  );
}

mount(
  <form>
    <Choice id="fruit" label="Fruit" labels={FRUITS} />
    <Choice id="room" label="Room" labels={ROOMS.slice(0, 40)} position="popper" />
    <p>
      <label htmlFor="alerts">Alerts</label>
      <Switch.Root id="alerts" onCheckedChange={keep("alerts")} />
    </p>
    <p>
      <Checkbox.Root onCheckedChange={keep("terms")} /> <span>I agree</span>
    </p>
    <RadioGroup.Root onValueChange={keep("size")}>
      {["Small", "Large"].map((size) => (
        <p key={size}>
          <RadioGroup.Item id={size} value={size} />
          <label htmlFor={size}>{size}</label>
        </p>
      ))}
    </RadioGroup.Root>
    <Tabs.Root defaultValue="Details" onValueChange={keep("tab")}>
      <Tabs.List>
        <Tabs.Trigger value="Details">Details</Tabs.Trigger>
        <Tabs.Trigger value="History">History</Tabs.Trigger>
      </Tabs.List>
    </Tabs.Root>
    <DropdownMenu.Root>
      <DropdownMenu.Trigger>More</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content>
          <DropdownMenu.Sub>
            <DropdownMenu.SubTrigger>Share</DropdownMenu.SubTrigger>
            <DropdownMenu.SubContent>
              <DropdownMenu.Item onSelect={() => keep("action")("mailed")}>By mail</DropdownMenu.Item>
            </DropdownMenu.SubContent>
          </DropdownMenu.Sub>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
    <AlertDialog.Root>
      <AlertDialog.Trigger>Delete</AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="backdrop" />
        <AlertDialog.Content>
          <AlertDialog.Title>Delete the order?</AlertDialog.Title>
          <AlertDialog.Action onClick={() => keep("action")("deleted")}>Delete</AlertDialog.Action>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  </form>,
);
