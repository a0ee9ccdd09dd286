import type { ComponentChildren, ComponentProps } from "preact";
import { classNames } from "./classNames.ts";
import { Icon, type IconName } from "./Icon.tsx";

export interface ButtonLook {
  variant?: "primary" | "quiet" | "link";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** On a phone, show only the icon. Give a `label` too. */
  compact?: boolean;
}

type Props = ButtonLook &
  Omit<ComponentProps<"button">, keyof ButtonLook | "class" | "role"> & {
    class?: string;
    trailing?: ComponentChildren;
  };

export function Button({ variant, icon, label, compact, trailing, children, ...rest }: Props) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={classNames(
        "button",
        variant,
        !children && "icon-only",
        compact && "compact",
        rest.class,
      )}
    >
      {icon && <Icon name={icon} />}
      {children && <span class="button-label">{children}</span>}
      {trailing}
    </button>
  );
}
