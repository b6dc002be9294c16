const nazario = [
  '[Jose Nazario](https://monkey.org/~jose/phishing/)',
  'Reported as CC BY 4.0; our copy states none',
];
const apache = (makers: string): string[] => [makers, 'Apache 2.0'];

/** The makers and the terms of each base and source that the presets use. */
const credits: Record<string, string[]> = {
  'google-bert/bert-base-uncased': apache('Google'),
  'FacebookAI/roberta-base': ['Meta', 'MIT'],
  'HuggingFaceTB/SmolLM2-135M-Instruct': apache('Hugging Face'),
  'meta-llama/Llama-3.2-1B': ['Meta', 'Llama 3.2 Community License'],
  'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2': apache('Sentence Transformers'),
  enron: ['[FERC and the CALO project](https://www.cs.cmu.edu/~enron/)', 'None stated'],
  nazario,
  'nazario-text': nazario,
  'sms-mishra-soni': [
    '[Sandhya Mishra and Devpriya Soni](https://data.mendeley.com/datasets/f45bkkt8pr)',
    'Believed to be CC BY 4.0; our copy states none',
  ],
  'sms-smishtank': [
    '[Daniel Timko and Muhammad Lutfor Rahman](https://smishtank.com/)',
    'None stated',
  ],
  'sms-parse-otp': ['transitive-bullshit/parse-otp-message', 'MIT'],
  'sms-kakao-card': ['Kakao Corp., kakao/credit-card-sms-parser', 'BSD style; © 2015 Kakao Corp.'],
  'sms-links': ['Links taken from the mail sources', 'As those sources'],
  generated: ['The generator, tuned on the training texts', 'GPT-2: MIT; DistilGPT2: Apache 2.0'],
  'model-written': ['This project', "The project's licence"],
};

export function creditRows(names: string[]): string[][] {
  return [...new Set(names)].map((name) => [
    `\`${name}\``,
    ...(credits[name] ?? ['Not recorded', 'Check before you pass the pack on']),
  ]);
}
