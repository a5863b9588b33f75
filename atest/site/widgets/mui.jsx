import {
  Autocomplete,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogTitle,
  FormControl,
  FormControlLabel,
  InputLabel,
  Menu,
  MenuItem,
  Radio,
  RadioGroup,
  Select,
  Stack,
  Switch,
  Tab,
  Tabs,
  TextField,
} from "@mui/material";
import { useState } from "react";
import { COUNTRIES, FRUITS, findPeople, TOPPINGS } from "./shared/data.js";
import { mount, useKept } from "./shared/react.js";

const items = (labels) =>
  labels.map((label) => (
    <MenuItem key={label} value={label}>
      {label}
    </MenuItem>
  ));
const labelledAs = (label) => (params) => <TextField {...params} label={label} />;
const keep = (key) => (_, value) => {
  state[key] = value;
};

function App() {
  const [fruit, setFruit] = useKept("fruit", "Apple");
  const [toppings, setToppings] = useKept("toppings", ["Onion"]);
  const [tab, setTab] = useKept("tab", "Details");
  const [, setAction] = useKept("action", null);
  const [people, setPeople] = useState([]);
  const [anchor, setAnchor] = useState(null);
  const [asking, setAsking] = useState(false);
  const answer = (action) => () => [setAction(action), setAsking(false)];
  return (
    <Stack spacing={2} sx={{ width: 400 }}>
      <TextField select label="Fruit" value={fruit} onChange={({ target }) => setFruit(target.value)}>
        {items(FRUITS)}
      </TextField>
      <FormControl>
        <InputLabel>Toppings</InputLabel>
        <Select multiple label="Toppings" value={toppings} onChange={({ target }) => setToppings(target.value)}>
          {items(TOPPINGS)}
        </Select>
      </FormControl>
      <Autocomplete options={COUNTRIES} renderInput={labelledAs("Country")} onChange={keep("country")} />
      <Autocomplete
        multiple
        filterSelectedOptions
        options={COUNTRIES}
        defaultValue={["Chile"]}
        renderInput={labelledAs("Markets")}
        onChange={keep("markets")}
      />
      <Autocomplete
        options={people}
        filterOptions={(all) => all}
        onInputChange={(_, text) => findPeople(text).then(setPeople)}
        renderInput={labelledAs("Owner")}
        onChange={keep("owner")}
      />
      <FormControlLabel label="Alerts" control={<Switch defaultChecked onChange={keep("alerts")} />} />
      <FormControlLabel label="I agree" control={<Checkbox onChange={keep("terms")} />} />
      <RadioGroup row onChange={keep("size")}>
        {["Small", "Large"].map((size) => (
          <FormControlLabel key={size} label={size} value={size} control={<Radio />} />
        ))}
      </RadioGroup>
      <Tabs value={tab} onChange={(_, value) => setTab(value)}>
        <Tab label="Details" value="Details" />
        <Tab label="History" value="History" />
      </Tabs>
      <Button onClick={({ currentTarget }) => setAnchor(currentTarget)}>More</Button>
      <Menu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(null)}>
        <MenuItem onClick={() => [setAnchor(null), setAsking(true)]}>Delete</MenuItem>
      </Menu>
      <Dialog open={asking}>
        <DialogTitle>Delete the order?</DialogTitle>
        <DialogActions>
          <Button onClick={answer("kept")}>Cancel</Button>
          <Button onClick={answer("deleted")}>Delete</Button>
        </DialogActions>
      </Dialog>
    </Stack>
  );
}

mount(<App />);
