# One image for the API, the scheduler and the workers. Its context is the repository's root.
FROM python:3.11.13-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY traces traces
COPY simcore simcore
COPY dashboards dashboards
COPY services services
COPY migrations migrations
RUN python -m venv /opt/cmsim && /opt/cmsim/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11.13-slim-bookworm
# A new named volume takes the owner of the folder it is mounted on.
RUN useradd --uid 10001 --create-home cmsim && install -d -o cmsim -g cmsim /data
COPY --from=build /opt/cmsim /opt/cmsim
ENV PATH=/opt/cmsim/bin:$PATH PYTHONUNBUFFERED=1
# Dask would otherwise watch itself a hundred times a second, for a dashboard that is off.
ENV DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED=False DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL=500ms
USER cmsim
WORKDIR /home/cmsim
# So that no container has to compile before its first study.
RUN cmsim compile
CMD ["cmsim", "--help"]
