import { Button, DatePicker, Form, Input, InputNumber, Slider, TimePicker, Upload } from "antd";
import { mount } from "./shared/react.js";

const uploader = (key) => ({
  beforeUpload: () => false,
  onChange: ({ fileList }) => Object.assign(state, { [key]: fileList.map((file) => file.name).join() }),
});
const dollars = (value) => `$ ${value}`.replace(/\B(?=(\d{3})+(?!\d))/g, ",");

function keep(changed) {
  for (const [key, value] of Object.entries(changed))
    state[key] = value?.format ? value.format(key === "time" ? "HH:mm" : "YYYY-MM-DD") : String(value);
}

const FIELDS = {
  Quantity: <InputNumber min={1} max={10} />,
  Price: <InputNumber formatter={dollars} parser={(text) => text.replace(/[$ ,]/g, "")} />,
  Start: <DatePicker />,
  End: <DatePicker format="DD/MM/YYYY" />,
  Due: <DatePicker inputReadOnly />,
  Time: <TimePicker format="HH:mm" needConfirm={false} />,
  Volume: <Slider />,
  Code: <Input.OTP />,
};

mount(
  <Form style={{ width: 500 }} initialValues={{ quantity: 3, volume: 20 }} onValuesChange={keep}>
    {Object.entries(FIELDS).map(([label, field]) => (
      <Form.Item key={label} label={label} name={label.toLowerCase()}>
        {field}
      </Form.Item>
    ))}
    <Upload {...uploader("attached")}>
      <Button>Attach</Button>
    </Upload>
    <Upload.Dragger multiple {...uploader("dragged")}>
      <p>Drag files here</p>
    </Upload.Dragger>
  </Form>,
);
