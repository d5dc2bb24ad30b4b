import { Choice } from "../ui/Choice";

export function SizeChoice(props: { value: number; onChange(size: number): void }) {
  return (
    <Choice
      label="Grid size"
      options={[
        [3, "3×3"],
        [4, "4×4"],
      ]}
      {...props}
    />
  );
}
