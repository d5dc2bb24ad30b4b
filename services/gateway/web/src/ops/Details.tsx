import { Link } from "wouter";
import type { Overview } from "../api/schema";
import { figure } from "../ui/format";
import { Card, Figures } from "../ui/Page";
import { Table } from "../ui/Table";
import { age, bytes } from "./format";

export function Details({ overview }: { overview: Overview }) {
  const { now, log, disk, stuck, consumers, instances } = overview;
  return (
    <>
      {stuck.length > 0 && (
        <Card title="Stuck work">
          <ul className="grid gap-3">
            {stuck.map(({ service, worker, key, error, since, tries }, index) => (
              <li key={index} className="wrap-anywhere">
                <b>{worker}</b>{" "}
                {key && (
                  <Link className="link" href={`/ops/events?${service === "tournament" ? service : "match"}=${key}`}>
                    {key}
                  </Link>
                )}{" "}
                <span className="text-muted">
                  has failed {figure(tries)} times in {age(since, now)}
                </span>
                <p className="font-mono text-sm whitespace-pre-wrap text-danger">{error}</p>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <div className="grid gap-3 lg:grid-cols-[3fr_2fr]">
        <Card title="Processes">
          <Table
            caption="Processes"
            rows={instances}
            rowKey={({ id }) => id}
            columns={[
              {
                header: "Services",
                cell: ({ services, waiting, host, address, version }) => (
                  <>
                    <b>{services.length === overview.services.length ? "all" : services.join(", ")}</b>
                    {waiting && <span className="text-danger"> (waiting: {waiting.join(", ")})</span>}
                    <p className="text-sm wrap-anywhere text-muted">{[host, address, version].join(" · ")}</p>
                  </>
                ),
              },
              {
                header: "Up",
                numeric: true,
                cell: ({ started_at }) => <span className="whitespace-nowrap">{age(started_at, now)}</span>,
              },
              {
                header: "Memory",
                numeric: true,
                optional: true,
                cell: ({ memory_bytes }) => <span className="whitespace-nowrap">{bytes(memory_bytes)}</span>,
              },
            ]}
          />
        </Card>
        <Card title="The log">
          <Figures
            of={[
              ["Size", bytes(log.bytes)],
              disk ? ["Disk left", bytes(disk.free_bytes)] : ["Messages", figure(log.messages)],
              ["Copies online", log.reachable ? `${log.replicas_online} of ${log.replicas}` : "?"],
            ]}
          />
          <Table
            caption="Readers of the log"
            rows={consumers}
            rowKey={({ name }) => name}
            columns={[
              { header: "Reader", cell: ({ name }) => name },
              { header: "Messages behind", numeric: true, cell: ({ lag }) => figure(lag) },
            ]}
          />
        </Card>
      </div>
    </>
  );
}
