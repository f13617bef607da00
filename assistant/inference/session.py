"""ONNX Runtime sessions, set up in one way."""

from pathlib import Path

import onnxruntime

from assistant.errors import AssistantError

Session = onnxruntime.InferenceSession


def open_session(path: Path, threads: int = 1) -> Session:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # Nearly every call has a new shape.
    # Threads spin between the operators of a run, but never while the assistant waits.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Avoids saturating int8 products on x86 processors without VNNI.
    options.add_session_config_entry("session.x64quantprecision", "1")
    try:
        return Session(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise AssistantError(f"cannot load the model {path}: {' '.join(str(error).split())[-160:]}") from error
