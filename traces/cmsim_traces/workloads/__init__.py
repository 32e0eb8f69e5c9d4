"""The built-in synthetic workloads, each a function of a seed."""

from cmsim_traces.workloads.disk_array import disk_array
from cmsim_traces.workloads.wc98_peak import wc98_peak

WORKLOADS = {"wc98-peak": wc98_peak, "disk-array": disk_array}
