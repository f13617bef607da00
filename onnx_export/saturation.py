"""Write the tiny graph with which `inference.session` finds out whether this processor's int8 products saturate."""

import onnx

from assistant import paths

GRAPH = """
<ir_version: 9, opset_import: ["": 20]>
saturation (uint8[4, 4] x, int8[4, 4] w) => (int32[4, 4] y) { y = MatMulInteger(x, w) }
"""

if __name__ == "__main__":
    onnx.save(onnx.parser.parse_model(GRAPH), paths.shipped("models") / "graphs" / "saturation.onnx")
