/** A piece of layout that outlives the window. Never put anything from mail in it. */
export class Remembered<Value extends string | number | boolean> {
  readonly #key: string;
  #value: Value;

  constructor(key: string, initial: Value) {
    this.#key = key;
    this.#value = $state(JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    localStorage.setItem(this.#key, JSON.stringify(value));
  }
}
