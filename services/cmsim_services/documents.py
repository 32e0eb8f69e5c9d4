"""The type of the JSON that the store keeps, and that workers are sent and return."""

from typing import Any

Document = dict[str, Any]
