// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, vi } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startBrowser(driver, capabilities) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const patiently = (attempt) => vi.waitFor(attempt, { timeout: 60_000, interval: 200 });
  await patiently(() => send("GET", "/status"));
  const session = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const base = `/session/${session.sessionId}`;
  const post = (path, body = {}) => send("POST", base + path, body);
  const act = (xpath, action, body) =>
    patiently(async () => {
      const [id] = Object.values(await post("/element", { using: "xpath", value: xpath }));
      await post(`/element/${id}/${action}`, body);
    });
  const evaluate = (script, ...args) => post("/execute/sync", { script, args });
  await post("/window/rect", { width: 1440, height: 900 });
  return {
    version: session.capabilities.browserVersion,
    evaluate,
    open: (url) => post("/url", { url }),
    click: (xpath) => act(xpath, "click"),
    type: (xpath, text) => act(xpath, "value", { text }),
    expectText: (selector) =>
      expect.poll(
        () =>
          evaluate(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent).join()",
            selector,
          ),
        { timeout: 60_000 },
      ),
    screenshot: async () => Buffer.from(await send("GET", `${base}/screenshot`), "base64"),
    async close() {
      await send("DELETE", base).finally(() => child.kill());
    },
  };
}
