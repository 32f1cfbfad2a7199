import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  value: number | undefined;
  /** It gets `undefined` if the box is left empty. */
  onChange: (value: number | undefined) => void;
  id?: string;
  label?: string;
  placeholder?: string;
  isValid?: (value: number) => boolean;
}

/** It keeps what is being typed, such as "1." or "-", for as long as the value is the one that the typing gave. */
export function NumberBox({
  value,
  onChange,
  id,
  label,
  placeholder,
  isValid = Number.isFinite,
}: Props): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; value: number | undefined }>();
  const text = typed && typed.value === value ? typed.text : String(value ?? '');
  const numberIn = (own: string): number =>
    own.trim() ? Number(own.replace(/^(-?\d*),(\d{1,2})$/, '$1.$2')) : NaN;

  const type = (own: string): void => {
    const isNumber = isValid(numberIn(own));
    setTyped({ text: own, value: isNumber ? numberIn(own) : value });
    if (isNumber && numberIn(own) !== value) onChange(numberIn(own));
  };
  const leave = (): void => {
    if (text.trim() === '' && value !== undefined) onChange(undefined);
    setTyped(undefined);
  };
  return (
    <input
      id={id}
      class="number"
      type="text"
      inputMode="decimal"
      value={text}
      placeholder={placeholder}
      aria-label={label}
      aria-invalid={text !== '' && !isValid(numberIn(text))}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={leave}
    />
  );
}
