import { Button, Checkbox, Dropdown, Form, Modal, Popconfirm, Radio, Select, Switch, Tabs, Tree } from "antd";
import { useState } from "react";
import { COUNTRIES, FRUITS, findPeople, labelled, ROOMS, TOPPINGS } from "./shared/data.js";
import { mount, useKept } from "./shared/react.js";

const FOLDERS = [{ title: "Docs", key: "docs", children: ["Letters", "Bills"].map((key) => ({ title: key, key })) }];

function Owner(props) {
  const [people, setPeople] = useState([]);
  const showSearch = { filterOption: false, onSearch: (text) => findPeople(text).then(setPeople) };
  return <Select {...props} showSearch={showSearch} options={labelled(people)} />;
}

function App() {
  const [, setAction] = useKept("action", null);
  const [, setFolders] = useKept("folders", []);
  const [, setTab] = useKept("tab", "Details");
  const [, setShipping] = useKept("shipping", null);
  const [editing, setEditing] = useState(false);
  const keyed = (labels) => labels.map((key) => ({ key, label: key }));
  const close = (action) => () => [setAction(action), setEditing(false)];
  return (
    <Form
      style={{ width: 500 }}
      initialValues={{ fruit: "Apple", toppings: ["Onion"] }}
      onValuesChange={(changed) => Object.assign(state, changed)}
    >
      <Form.Item label="Fruit" name="fruit">
        <Select options={labelled(FRUITS)} allowClear />
      </Form.Item>
      <Form.Item label="Country" name="country">
        <Select showSearch options={labelled(COUNTRIES)} placeholder="Pick a country" />
      </Form.Item>
      <Form.Item label="Toppings" name="toppings">
        <Select mode="multiple" options={labelled(TOPPINGS)} />
      </Form.Item>
      <Form.Item label="Room" name="room">
        <Select options={labelled(ROOMS)} />
      </Form.Item>
      <Form.Item label="Owner" name="owner">
        <Owner />
      </Form.Item>
      <Form.Item label="Alerts" name="alerts">
        <Switch />
      </Form.Item>
      <Form.Item name="terms" valuePropName="checked">
        <Checkbox>I agree</Checkbox>
      </Form.Item>
      <Form.Item label="Size" name="size">
        <Radio.Group optionType="button" options={["Small", "Large"]} />
      </Form.Item>
      <Tree checkable defaultExpandAll treeData={FOLDERS} onCheck={setFolders} />
      <Tabs items={keyed(["Details", "History"])} onChange={setTab} />
      <Dropdown menu={{ items: keyed(["Rename", "Archive"]), onClick: ({ key }) => setAction(key) }}>
        <Button>More</Button>
      </Dropdown>
      <Popconfirm title="Are you sure?" okText="Yes" onConfirm={() => setAction("deleted")}>
        <Button>Delete</Button>
      </Popconfirm>
      <Button onClick={() => setEditing(true)}>Edit</Button>
      <Modal title="Delivery" open={editing} onOk={close("saved")} onCancel={close("cancelled")}>
        <Form.Item label="Shipping">
          <Select options={labelled(["Post", "Courier"])} onChange={setShipping} />
        </Form.Item>
      </Modal>
    </Form>
  );
}

mount(<App />);
