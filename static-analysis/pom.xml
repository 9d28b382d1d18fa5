<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>static-analysis</artifactId>
  <packaging>pom</packaging>
  <description>Error Prone, NullAway and javac's lint, over the sources of every module.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <!-- This module has no code. In every verify phase it compiles each module's main classes with Error
       Prone, NullAway and -Xlint:all, and then their tests with Error Prone. -->

  <!-- The command line brings every module's libraries, except those that only tests use. -->
  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Each run of javac loads Error Prone anew, so all the modules share two runs. The classes
           go to this module's own folder, so no other build can make a source pass for checked. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compileSourceRoots>
            <root>${project.basedir}/..</root>
          </compileSourceRoots>
          <failOnWarning>true</failOnWarning>
          <proc>none</proc>
          <createMissingPackageInfoClass>false</createMissingPackageInfoClass>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <!-- This is the last release that runs on JDK 17. -->
              <version>2.42.0</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
          </annotationProcessorPaths>
          <compilerArgs>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>main-code</id>
            <phase>verify</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>maze-*/src/main/java/org/**/*.java</include>
                <include>solver-*/src/main/java/org/**/*.java</include>
              </includes>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.tiltyard -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine,org.openjdk.jmh.annotations.Param -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>test-code</id>
            <phase>verify</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <testIncludes>
                <include>maze-*/src/test/java/**/*.java</include>
                <include>solver-*/src/test/java/**/*.java</include>
              </testIncludes>
              <compilerArgs combine.children="append">
                <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
