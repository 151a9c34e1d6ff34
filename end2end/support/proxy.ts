import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { ROOT, type Server } from "./server.ts";

export const PROXIES = ["caddy", "nginx"] as const;
export type ProxyName = (typeof PROXIES)[number];

const HOST = "spider.localhost";

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** One of the files in `docs/`, with this server's address. */
function shipped(name: string, server: Server): string {
  return readFileSync(join(ROOT, "docs", name), "utf8").replace("127.0.0.1:3000", new URL(server.url).host);
}

function caddy(server: Server, port: number): ChildProcess {
  const options = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
  const site = shipped("Caddyfile", server).replace("spider.example.com", `${HOST}:${port}`);
  writeFileSync(join(server.folder, "Caddyfile"), `{\n${options}\n}\n${site}`);
  const env = { ...process.env, XDG_DATA_HOME: server.folder, XDG_CONFIG_HOME: server.folder };
  return spawn("caddy", ["run"], { cwd: server.folder, env, stdio: "ignore" });
}

function nginx(server: Server, port: number): ChildProcess {
  const { folder } = server;
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const site = shipped("nginx.conf", server)
    .replaceAll("/etc/letsencrypt/live/spider.example.com", folder)
    .replace("listen 80", `listen unix:${folder}/plain.sock`)
    .replace("listen 443", `listen 127.0.0.1:${port}`);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${folder};`);
  const http = `http { access_log off; ${paths.join(" ")}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid nginx.pid; events {} ${http}`);
  return spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: ["ignore", "ignore", "inherit"] });
}

/** Runs a proxy in front of the server, with a certificate of its own making. */
export async function startProxy(name: ProxyName, server: Server): Promise<{ url: string; stop: () => Promise<void> }> {
  const port = await freePort();
  const child = { caddy, nginx }[name](server, port);
  await once(child, "spawn");
  const stop = async (): Promise<void> => void (child.kill("SIGKILL") && (await once(child, "exit")));
  return { url: `https://${HOST}:${port}`, stop };
}
