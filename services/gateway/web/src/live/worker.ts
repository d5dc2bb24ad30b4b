// The shared worker: one hub for every tab of this site.
import { Hub, type Interest, type Tab } from "./hub";

const hub = new Hub();

self.addEventListener("connect", (event) => {
  for (const port of (event as MessageEvent).ports) {
    const tab: Tab = (news) => port.postMessage(news);
    port.onmessage = ({ data }: MessageEvent<Interest | null>) => hub.update(tab, data);
  }
});
