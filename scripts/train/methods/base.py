"""Fetches a pretrained model and pins it."""

import hashlib
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, LocalEntryNotFoundError
from transformers import AutoTokenizer

from methods.job import Job

WEIGHTS = "model.safetensors"


def main() -> None:
    job = Job()
    name = job["name"]
    try:
        wanted = [WEIGHTS, "config.json", "tokenizer.json", "tokenizer_config.json"]
        folder = Path(snapshot_download(name, revision=job["revision"], allow_patterns=wanted))
    except (HfHubHTTPError, HFValidationError, LocalEntryNotFoundError) as error:
        raise SystemExit(f"{name} could not be fetched: {error}") from None
    if not (folder / WEIGHTS).exists():
        raise SystemExit(f"{name} has no single {WEIGHTS}.")

    tokenizer = AutoTokenizer.from_pretrained(folder)
    marks = [tokenizer.cls_token_id, tokenizer.bos_token_id]
    with (folder / WEIGHTS).open("rb") as file:
        checksum = hashlib.file_digest(file, "sha256").hexdigest()
    job.finish(
        {
            "name": name,
            "revision": folder.name,
            "folder": str(folder),
            "bytes": (folder / WEIGHTS).stat().st_size,
            "sha256": checksum,
            "start": [mark for mark in marks if mark is not None][:1],
            "end": [] if tokenizer.sep_token_id is None else [tokenizer.sep_token_id],
        }
    )


if __name__ == "__main__":
    main()
