import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert, X } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { IconButton } from './Button.tsx';
import { classes } from './classes.ts';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };
export type Tone = keyof typeof ICONS;

interface NoticeProps {
  tone?: Tone;
  title?: string;
  /** Buttons under the text. */
  actions?: ReactNode;
  onDismiss?(): void;
  children?: ReactNode;
  ref?: Ref<HTMLDivElement>;
}

export function Notice({ tone = 'info', title, actions, onDismiss, children, ref }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div ref={ref} role={tone === 'error' ? 'alert' : 'status'} className={classes('notice', tone)}>
      <Icon aria-hidden />
      <div className="notice-text">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {actions && <div className="row">{actions}</div>}
      </div>
      {onDismiss && <IconButton variant="quiet" icon={X} label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

const reveal = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'nearest' });

/** What came of pressing a button. It scrolls into view, since a long form may have left it beyond the screen's edge. */
export function Upshot({ tone = 'error', text }: { tone?: Tone; text?: string | null }): ReactNode {
  return (
    text && (
      <Notice key={text} ref={reveal} tone={tone}>
        {text}
      </Notice>
    )
  );
}

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      {Icon && <Icon aria-hidden />}
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

export const Spinner = (): ReactNode => <LoaderCircle aria-hidden className="spinner" />;

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <div role="status" className="empty-state muted">
      <Spinner />
      {children}
    </div>
  );
}
