import { Button, Slider as MuiSlider, TextField } from "@mui/material";
import { OTPInput } from "input-otp";
import { Calendar } from "primereact/calendar";
import { FileUpload } from "primereact/fileupload";
import { InputMask } from "primereact/inputmask";
import { InputNumber } from "primereact/inputnumber";
import { InputOtp } from "primereact/inputotp";
import "primereact/resources/themes/saga-blue/theme.css";
import { Slider as PrimeSlider } from "primereact/slider";
import { unstable_OneTimePasswordField as Password, Slider } from "radix-ui";
import { NumericFormat, PatternFormat } from "react-number-format";
import PhoneInput from "react-phone-number-input/input";
import { mount, useKept } from "./shared/react.js";

const SIX = [0, 1, 2, 3, 4, 5];
const names = (files) => [...files].map((file) => file.name).join();

/** Calls `children` with the props that tie a field to its label, its value and the setter of that. */
function Field({ label, initial = "", children }) {
  const id = label.toLowerCase();
  const [value, setValue] = useKept(id, initial);
  return (
    <div style={{ margin: 14, width: 400 }}>
      <label id={`${id}-label`} htmlFor={id}>
        {label}
      </label>{" "}
      {children({ id, value, set: setValue, by: `${id}-label` })}
    </div>
  );
}

function Mui() {
  const [, setNotes] = useKept("notes", "");
  const [, setPhoto] = useKept("photo", "");
  return (
    <>
      <TextField label="Notes" multiline onChange={(event) => setNotes(event.target.value)} />
      <Button component="label">
        Photo
        <input type="file" hidden onChange={(event) => setPhoto(names(event.target.files))} />
      </Button>
    </>
  );
}

const FIELDS = {
  Amount: ({ id, value, set }) => (
    <InputNumber
      inputId={id}
      value={value}
      onChange={(e) => set(e.value)}
      mode="currency"
      currency="USD"
      locale="en-US"
    />
  ),
  Units: ({ id, value, set }) => <InputNumber inputId={id} value={value} onChange={(e) => set(e.value)} />,
  Serial: ({ id, value, set }) => <InputMask id={id} mask="aa-9999" value={value} onChange={(e) => set(e.value)} />,
  Birthday: ({ id, value, set }) => <Calendar inputId={id} value={value} onChange={(e) => set(e.value)} />,
  Pin: ({ by, value, set }) => (
    <InputOtp role="group" aria-labelledby={by} value={value} onChange={(e) => set(e.value)} />
  ),
  Level: ({ by, value, set }) => <PrimeSlider ariaLabelledBy={by} value={value} onChange={(e) => set(e.value)} />,
  Zoom: ({ by, value, set }) => <MuiSlider aria-labelledby={by} value={value} onChange={(_, to) => set(to)} />,
  Budget: ({ by, value, set }) => (
    <Slider.Root
      max={5000}
      step={5}
      value={[value]}
      onValueChange={([to]) => set(to)}
      style={{ position: "relative", display: "flex", height: 20 }}
    >
      <Slider.Thumb aria-labelledby={by} style={{ display: "block", width: 20, height: 20, background: "gray" }} />
    </Slider.Root>
  ),
  Token: ({ by, value, set }) => (
    <Password.Root aria-labelledby={by} value={value} onValueChange={set}>
      {SIX.map((at) => (
        <Password.Input key={at} style={{ width: 20 }} />
      ))}
    </Password.Root>
  ),
  Passcode: ({ id, value, set }) => (
    <OTPInput id={id} maxLength={6} value={value} onChange={set}>
      <div style={{ height: 30, border: "solid" }}>{value}</div>
    </OTPInput>
  ),
  Salary: ({ id, set }) => (
    <NumericFormat id={id} prefix="$" thousandSeparator decimalScale={2} onValueChange={(to) => set(to.value)} />
  ),
  Mobile: ({ id, set }) => (
    <PatternFormat
      id={id}
      format="+1 (###) ###-####"
      mask="_"
      allowEmptyFormatting
      onValueChange={(to) => set(to.value)}
    />
  ),
  Phone: ({ id, value, set }) => (
    <PhoneInput id={id} country="GB" international withCountryCallingCode value={value} onChange={set} />
  ),
  Papers: ({ set }) => <FileUpload multiple chooseLabel="Browse" onSelect={(e) => set(names(e.files))} />,
};
const INITIAL = { Amount: 5, Units: null, Birthday: null, Level: 10, Zoom: 10, Budget: 100 };

mount(
  <>
    {Object.entries(FIELDS).map(([label, field]) => (
      <Field key={label} label={label} initial={INITIAL[label]}>
        {field}
      </Field>
    ))}
    <Mui />
  </>,
);
